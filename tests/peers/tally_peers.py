"""Usage: tally_peers.py JOB VOTES.csv [ARGUMENT...]. Prints one JSON value. Each job imports only what it needs."""

import json
import sys

import pandas as pd


def arena_rank(path: str) -> dict[str, list[float]]:
    """Each model's rating and interval, by the default sandwich estimate."""
    from arena_rank.models.bradley_terry import BradleyTerry
    from arena_rank.utils.data_utils import PairDataset

    dataset = PairDataset.from_pandas(pd.read_csv(path, usecols=["model_a", "model_b", "winner"]))
    result = BradleyTerry(n_competitors=dataset.n_competitors).compute_ratings_and_cis(dataset)
    columns = [result[key].tolist() for key in ("ratings", "rating_lower", "rating_upper")]
    return {name: figures for name, *figures in zip(result["competitors"], *columns)}


def evalica(path: str, resamples: str) -> dict[str, list[float]]:
    """Each model's strength, with a bootstrap interval unless there are no resamples."""
    from evalica import Winner, bootstrap, bradley_terry

    votes = pd.read_csv(path, usecols=["model_a", "model_b", "winner"])
    winners = votes["winner"].map({"model_a": Winner.X, "model_b": Winner.Y, "tie": Winner.Draw})
    columns = (votes["model_a"], votes["model_b"], winners)
    if int(resamples) == 0:
        return {name: [score] for name, score in bradley_terry(*columns).scores.items()}
    result = bootstrap(bradley_terry, *columns, n_resamples=int(resamples), bootstrap_method="percentile", random_state=1)
    return {name: [score, result.low[name], result.high[name]] for name, score in result.result.scores.items()}


def alpha(path: str, *models: str) -> float:
    """Krippendorff's interval alpha of the votes between two models, or of all the votes as left against right."""
    import krippendorff

    votes = pd.read_csv(path)
    votes["score"] = votes["winner"].map({"left": 1, "tie": 0, "right": -1})
    if models:
        votes = votes[votes["left"].isin(models) & votes["right"].isin(models)]
    counts = pd.crosstab(votes["pair"], votes["score"])
    return krippendorff.alpha(value_counts=counts.to_numpy(), value_domain=counts.columns.to_numpy(), level_of_measurement="interval")


jobs = {"arena-rank": arena_rank, "evalica": evalica, "alpha": alpha}
print(json.dumps(jobs[sys.argv[1]](*sys.argv[2:])))
