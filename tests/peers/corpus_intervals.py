"""Answers one JSON request with the radii of 95% intervals, from a plain bootstrap of sacreBLEU's statistics."""

import json
import sys

import numpy
from sacrebleu.metrics import BLEU, CHRF

RESAMPLES = 2000


def radii(metric, references, first, second):
    """Of the first model's corpus score, and of its lead over the second's."""
    models = [numpy.array(metric._extract_corpus_statistics(answers, [references])) for answers in (first, second)]
    draws = numpy.random.default_rng(1).integers(len(references), size=(RESAMPLES, len(references)))
    a, b = (
        numpy.array([metric._compute_score_from_stats(model[draw].sum(0).tolist()).score / 100 for draw in draws])
        for model in models
    )
    return [numpy.ptp(numpy.quantile(scores, [0.025, 0.975])) / 2 for scores in (a, a - b)]


request = json.load(sys.stdin)
bleu = BLEU(tokenize=request.pop("tokenizer"))
json.dump({"bleu": radii(bleu, **request), "chrf": radii(CHRF(), **request)}, sys.stdout)
