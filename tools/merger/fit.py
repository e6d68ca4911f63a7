"""The merger's gradient loop. The formulas and their constants mirror src/clues/merger/model.ts."""

import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

SLOPE, COUNT_WEIGHT, UNLISTED_LEVEL, UNLISTED_SLOPE = 20.0, 0.8, 8.0, 18.0
COSINE_SCALE, LOG_OPEN_SCALE = 5.0, 10.0
LEAST_FIRST_SCORE, FIRST_SCORE_SCALE = -40.0, 8.0
# Columns of a group; its clue's features follow.
SIZE, OPEN, HAS_TRUTH, WEIGHT, LIFT, CLUE = range(6)
EPOCHS, BATCH, RATE, DECAY = 14, 128, 6e-3, 0.03
NEAR_MISS_WEIGHT = 3.0
# Keeps the judge near the first score, which stands in for it on answers that it has not seen.
CORRECTION_PENALTY = 0.004
HELD_OUT = 0.04


def network(inputs: int, hidden: int, outputs: int) -> torch.nn.Sequential:
    layers = torch.nn.Sequential(torch.nn.Linear(inputs, hidden), torch.nn.ReLU(), torch.nn.Linear(hidden, outputs))
    torch.nn.init.zeros_(layers[2].weight)
    torch.nn.init.zeros_(layers[2].bias)
    return layers


def log_totals(scores: Tensor, owners: Tensor, extra: Tensor) -> Tensor:
    """Each group's log sum of exponentials, with one further term."""
    peaks = extra.detach().scatter_reduce(0, owners, scores.detach(), "amax")
    return (extra - peaks).exp().index_add(0, owners, (scores - peaks[owners]).exp()).log() + peaks


class Merger(torch.nn.Module):
    def __init__(self, listing_width: int, answer_width: int, clue_width: int) -> None:
        super().__init__()
        self.listing_width = listing_width
        self.listing = network(listing_width, 12, 2)
        self.clue = network(clue_width, 12, 2)
        self.judge = network(answer_width + clue_width + 1, 64, 1)

    def forward(self, groups: Tensor, members: Tensor, owners: Tensor, shelf_totals: Tensor) -> tuple[Tensor, ...]:
        """Each group's loss by the first score and by the judge, and the judge's corrections."""
        features, log_counts = members[:, :-1], members[:, -1]
        cosine, unlisted, log_open = features[:, self.listing_width : self.listing_width + 3].unbind(1)
        cosine = cosine / COSINE_SCALE
        prior, slope = self.listing(features[:, : self.listing_width]).unbind(1)
        sharpness, level = self.clue(groups[:, CLUE:]).unbind(1)
        level = level + UNLISTED_LEVEL
        first = torch.where(
            unlisted > 0,
            level[owners] + UNLISTED_SLOPE * cosine + log_open * LOG_OPEN_SCALE,
            COUNT_WEIGHT * features[:, 0] + prior + SLOPE * (1 + slope / 4) * (1 + sharpness[owners] / 4) * cosine,
        )
        is_open = groups[:, OPEN] > 0
        any_unlisted = torch.where(is_open, level + groups[:, LIFT], -1e4)
        first_totals = log_totals(first + log_counts, owners, any_unlisted)
        # A near-miss group follows its clue's open group, and borrows that one's total.
        totals = first_totals.detach()[shelf_totals]
        shown = 1 + (first.detach() - totals[owners]).clamp(min=LEAST_FIRST_SCORE) / FIRST_SCORE_SCALE
        correction = self.judge(torch.cat([features, groups[owners, CLUE:], shown[:, None]], 1))[:, 0]
        judged = first + correction
        starts = (groups[:, SIZE].cumsum(0) - groups[:, SIZE]).long().clamp(max=len(first) - 1)
        has_truth = groups[:, HAS_TRUTH] > 0
        first_loss = first_totals - torch.where(has_truth, first[starts], any_unlisted)
        judged_loss = log_totals(judged + log_counts, owners, any_unlisted) - torch.where(has_truth, judged[starts], any_unlisted)
        return first_loss, judged_loss, correction[unlisted == 0]


class Data:
    def __init__(self, folder: Path, answer_width: int, clue_width: int) -> None:
        self.groups = torch.from_numpy(np.fromfile(folder / "groups", np.float32)).view(-1, CLUE + clue_width)
        self.members = torch.from_numpy(np.fromfile(folder / "members", np.float32)).view(-1, answer_width + 1)
        self.sizes = self.groups[:, SIZE].long()
        self.starts = self.sizes.cumsum(0) - self.sizes
        self.clues = self.groups[:, OPEN].long().cumsum(0) - 1

    def take(self, clues: Tensor) -> tuple[Tensor, ...]:
        ids = torch.isin(self.clues, clues).nonzero()[:, 0]
        groups, sizes = self.groups[ids], self.sizes[ids]
        owners = torch.repeat_interleave(sizes)
        members = self.members[torch.arange(len(owners)) + (self.starts[ids] - sizes.cumsum(0) + sizes)[owners]]
        open_groups = groups[:, OPEN].nonzero()[:, 0]
        return groups, members, owners, open_groups[groups[:, OPEN].long().cumsum(0) - 1]


def mean_losses(model: Merger, batch: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
    """By clue: the first score's loss and the judge's on the shelf, the same on near misses, and the penalty."""
    first, judged, correction = model(*batch)
    is_open = batch[0][:, OPEN]
    near = (1 - is_open) * batch[0][:, WEIGHT]
    losses = [(loss * weights).sum() / is_open.sum() for weights in (is_open, near) for loss in (first, judged)]
    return *losses, correction.square().mean()


def fit(model: Merger, data: Data) -> None:
    clues = torch.randperm(int(data.clues[-1]) + 1)
    held_out, learned = clues.tensor_split([int(HELD_OUT * len(clues)) + 1])
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=EPOCHS * len(learned.split(BATCH)), pct_start=0.1)
    for epoch in range(EPOCHS):
        for batch in learned[torch.randperm(len(learned))].split(BATCH):
            first, judged, _, near, penalty = mean_losses(model, data.take(batch))
            optimiser.zero_grad()
            (first + judged + NEAR_MISS_WEIGHT * near + CORRECTION_PENALTY * penalty).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            losses = mean_losses(model, data.take(held_out))
        print("epoch {}: held-out loss {:.3f} first, {:.3f} judged; near misses {:.4f}, {:.4f}".format(epoch + 1, *losses), flush=True)


def export(layers: torch.nn.Sequential) -> dict[str, list[list[float]]]:
    def rows(layer: torch.nn.Linear) -> list[list[float]]:
        return torch.cat([layer.weight, layer.bias[:, None]], 1).double().round(decimals=3).tolist()

    return {"hidden": rows(layers[0]), "output": rows(layers[2])}


def main() -> None:
    folder, target, *widths = sys.argv[1:]
    listing_width, answer_width, clue_width = map(int, widths)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    model = Merger(listing_width, answer_width, clue_width)
    fit(model, Data(Path(folder), answer_width, clue_width))
    weights = {name: export(layers) for name, layers in model.named_children()}
    Path(target).write_text(json.dumps(weights, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
