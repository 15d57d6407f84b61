"""With Argilla 1's own client, makes or scores a dataset whose records list their models in `metadata.models`.

Usage: exposed_dataset.py make|score WORKSPACE DATASET [CSV]
"""

import csv
import json
import random
import sys
from collections import Counter

import argilla as rg

action, workspace, name, *files = sys.argv[1:]
rg.init()

if action == "make":
    with open(files[0], encoding="utf-8", newline="") as file:
        (prompt_header, *models), *rows = csv.reader(file)
    answers = [f"answer-{number}" for number, _ in enumerate(models, 1)]
    dataset = rg.FeedbackDataset(
        fields=[rg.TextField(name=field) for field in [prompt_header, *answers]],
        questions=[rg.RankingQuestion(name="response_ranking", title="どれが良いですか？", values=answers)],
    )
    order = random.Random(1)
    for prompt, *texts in rows:
        shown_models, shown_texts = zip(*order.sample(list(zip(models, texts)), len(models)))
        listed = {f"model-{number}": model for number, model in enumerate(shown_models, 1)}
        dataset.add_records({"fields": {prompt_header: prompt, **dict(zip(answers, shown_texts))}, "metadata": {"models": listed}})
    dataset.push_to_argilla(name, workspace, show_progress=False)
else:
    totals = Counter()
    for record in rg.FeedbackDataset.from_argilla(name, workspace=workspace).records:
        for response in record.responses:
            for place in response.values["response_ranking"].value:
                totals[record.metadata["models"][place.value.replace("answer", "model")]] += {1: 5, 2: 2, 3: 1}[place.rank]
    print(json.dumps(totals))
