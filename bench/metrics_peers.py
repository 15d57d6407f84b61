"""Times one peer on the table given on standard input. Prints its CPU seconds for one pass, and its scores."""

import json
import os
import sys
import time

os.environ["RAYON_NUM_THREADS"] = "1"


def sacrebleu_bleu(references, columns, japanese):
    from sacrebleu.metrics import BLEU
    from sacrebleu.tokenizers import tokenizer_13a, tokenizer_char, tokenizer_re

    # These remember texts that they have seen, which would carry work over from one pair to another.
    for tokenizer in (tokenizer_13a.Tokenizer13a, tokenizer_char.TokenizerChar, tokenizer_re.TokenizerRegexp):
        tokenizer.__call__ = tokenizer.__call__.__wrapped__
    metric = BLEU(tokenize="char" if japanese else "13a", effective_order=True)
    return lambda: [metric.sentence_score(a, [r]).score / 100 for a, r in zip(columns[0], references)]


def sacrebleu_chrf(references, columns, japanese):
    from sacrebleu.metrics import CHRF

    metric = CHRF()
    return lambda: [metric.sentence_score(a, [r]).score / 100 for a, r in zip(columns[0], references)]


ROUGE_TYPES = ["rouge1", "rouge2", "rougeL"]


def f1_by_type(results):
    return [result[name].fmeasure for name in ROUGE_TYPES for result in results]


def rouge_score(references, columns, japanese):
    import regex
    from rouge_score.rouge_scorer import RougeScorer

    class JapaneseTokenizer:
        """rouge-score's own drops Japanese, and would leave it nothing to do."""

        pattern = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}ー]|[\p{Latin}\p{Nd}]+")

        def tokenize(self, text):
            return self.pattern.findall(text.lower())

    scorer = RougeScorer(ROUGE_TYPES, tokenizer=JapaneseTokenizer() if japanese else None)
    return lambda: f1_by_type([scorer.score(r, a) for a, r in zip(columns[0], references)])


def bleuscore(references, columns, japanese):
    from bleuscore import compute

    if japanese:  # It has no tokenizer for Japanese, so the characters are spaced out before its clock starts.
        references = [" ".join(text) for text in references]
        columns = [[" ".join(text) for text in column] for column in columns]
    lists = [[text] for text in references]
    return lambda: [compute(references=lists, predictions=column)["bleu"] for column in columns]


def rouge_score_rs(references, columns, japanese):
    from rouge_score_rs import rouge_scorer, tokenizers

    scorer = rouge_scorer.RougeScorer(ROUGE_TYPES, tokenizer=tokenizers.CharacterTokenizer() if japanese else None)
    targets, predictions = references * len(columns), sum(columns, [])
    return lambda: f1_by_type(scorer.score_batch(targets, predictions))


def rouge_rust(references, columns, japanese):
    from fast_rouge import score_batch_flat

    targets, predictions = references * len(columns), sum(columns, [])

    def run():
        flat = score_batch_flat(targets, predictions)
        return flat.rouge1_fmeasure + flat.rouge2_fmeasure + flat.rougeL_fmeasure

    return run


PEERS = {
    "sacreBLEU BLEU": sacrebleu_bleu,
    "sacreBLEU chrF": sacrebleu_chrf,
    "rouge-score": rouge_score,
    "bleuscore": bleuscore,
    "rouge-score-rs": rouge_score_rs,
    "rouge-rust": rouge_rust,
}

request = json.load(sys.stdin)
budget = request.pop("seconds")
run = PEERS[request.pop("peer")](**request)
passes = []
while sum(passes) < budget:
    start = time.process_time()
    scores = run()
    passes.append(time.process_time() - start)
json.dump({"seconds": min(passes), "scores": scores}, sys.stdout)
