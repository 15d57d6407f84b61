"""Answers one JSON request on standard input with what sacreBLEU, rouge-score or NLTK gives."""

import json
import sys
import unicodedata


def sacrebleu_results(metric, items):
    """For each item and answer: the score on 0 to 1, then the statistics."""
    results = []
    for item in items:
        references = [[reference] for reference in item["references"]]
        for answer in item["answers"].values():
            [statistics] = metric._extract_corpus_statistics([answer], references)
            results.append([metric._compute_score_from_stats(statistics).score / 100, *statistics])
    return results


def bleu(items, tokenizer):
    from sacrebleu.metrics import BLEU

    return sacrebleu_results(BLEU(tokenize=tokenizer, effective_order=True), items)


def chrf(items):
    from sacrebleu.metrics import CHRF

    return sacrebleu_results(CHRF(), items)


def rouge(items, types, stem):
    """For each item and answer: precision, recall and F1 of each type."""
    from rouge_score.rouge_scorer import RougeScorer

    scorer = RougeScorer(types, use_stemmer=stem)
    scores = (scorer.score_multi(item["references"], answer) for item in items for answer in item["answers"].values())
    return [[list(score[name]) for name in types] for score in scores]


def stems(words):
    from nltk.stem.porter import PorterStemmer

    return list(map(PorterStemmer().stem, words))


def code_points():
    """Those that this Python knows, less the ones for private use."""
    return [code for code in range(0x110000) if unicodedata.category(chr(code)) not in ("Cn", "Co")]


request = json.load(sys.stdin)
job = {"bleu": bleu, "chrf": chrf, "rouge": rouge, "stems": stems, "code_points": code_points}[request.pop("job")]
json.dump(job(**request), sys.stdout)
