"""Would the encoder of `best` help the second stage to find sentence ends? F1 of the ends, on held-out text.

A perceptron over the vectors on both sides of a gap votes with the shipped segmenter. The weight of that vote
is chosen on the same held-out text, so the gain is an upper bound. WORK is as for best.py.
"""

import argparse
from itertools import accumulate
from pathlib import Path

import numpy as np
import torch

from udbox.formats.sentence import FORM, Sentence
from udbox.nn.runtime.pretrained.encoder import Encoder
from udbox.pipeline import Pipeline
from udbox.routing.choice import choose_model
from udbox.segmenters.training.refiner_examples import starts_paragraph
from udbox.segmenters.training.scores import running_text
from udbox.training.progress import Progress
from udbox.training.shipped.best import BestBuild
from udbox.training.shipped.build import Build
from udbox.training.shipped.plan import Plan, first_words

PLAN = Path(__file__).resolve().parents[1] / "scripts" / "bundles.yaml"
TRAINING_WORDS, WINDOW, MARGIN = 30_000, 100, 10


def tokens_of(sentences: list[Sentence]) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Their forms, and where they and their sentences end, in characters that are not spaces."""
    forms = [[token[FORM] for token in each.tokens()] for each in sentences]
    flat = [form for each in forms for form in each]
    ends = np.cumsum([len("".join(form.split())) for form in flat])
    return flat, ends, ends[np.array(list(accumulate(map(len, forms)))) - 1]


def gaps(encoder: Encoder, forms: list[str]) -> torch.Tensor:
    starts = range(0, len(forms), WINDOW)
    windows = [Sentence.from_forms(forms[max(at - MARGIN, 0) : at + WINDOW + MARGIN]) for at in starts]
    found = dict(encoder.vectors(windows, WINDOW))
    vectors = np.concatenate(
        [found[n][min(at, MARGIN) :][:WINDOW].mean(axis=1) for n, at in enumerate(starts)]
    )
    vectors = (vectors - vectors.mean(axis=0)) / vectors.std(axis=0)
    return torch.from_numpy(np.hstack([vectors, np.roll(vectors, -1, axis=0)]))


def trained(inputs: torch.Tensor, is_end: np.ndarray) -> torch.nn.Module:
    nn, targets = torch.nn, torch.from_numpy(is_end).float()[:, None]
    network = nn.Sequential(nn.Dropout(0.2), nn.Linear(inputs.shape[1], 64), nn.ReLU(), nn.Linear(64, 1))
    optimiser = torch.optim.AdamW(network.parameters(), 0.001, weight_decay=0.1)
    for _ in range(4):
        for batch in torch.randperm(len(inputs)).split(256):
            optimiser.zero_grad()
            nn.functional.binary_cross_entropy_with_logits(network(inputs[batch]), targets[batch]).backward()
            optimiser.step()
    return network.eval()


def trial(build: Build, encoder: Encoder, key: str) -> str:
    train, held_out = build.data.read(key)
    forms, ends, sentence_ends = tokens_of(first_words(train, TRAINING_WORDS))
    network = trained(gaps(encoder, forms), np.isin(ends, sentence_ends))
    gold = tokens_of(held_out)[2]
    certain = [*gold[:-1][[starts_paragraph(each) for each in held_out[1:]]], gold[-1]]
    segmenter = Pipeline(choose_model(key, conventions="2017").bundle).segmenter
    forms, ends, sentence_ends = tokens_of(list(segmenter.segment(map(running_text, held_out))))
    logits = network(gaps(encoder, forms)).detach().numpy()[:, 0]
    votes = np.where(np.isin(ends, sentence_ends), 1, -1)

    def f1(is_end: np.ndarray) -> float:
        found = ends[is_end | np.isin(ends, certain)]
        return 200 * np.isin(found, gold).sum() / (len(found) + len(gold))

    joined = max(f1(logits + weight * votes > 0) for weight in (0, 1, 2, 4))
    return f"{key}: {f1(votes > 0):.1f} as shipped, {joined:.1f} with the encoder; {len(gold)} sentences"


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("work", type=Path, metavar="WORK")
    cli.add_argument("treebanks", nargs="+", metavar="TREEBANK")
    arguments = cli.parse_args()
    build = Build(Plan.read(PLAN), arguments.work, "torch-cpu", Progress())
    encoder = Encoder(BestBuild(build, build.plan.best).encoder[0])
    torch.manual_seed(1)
    for key in arguments.treebanks:
        print(trial(build, encoder, key), flush=True)


if __name__ == "__main__":
    main()
