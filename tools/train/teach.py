"""Asks a pretrained language model which words follow each common word. Reads words and their shares, commonest first."""

import copy
import sys
from pathlib import Path

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer

TEACHER = "HuggingFaceTB/SmolLM2-135M"
# A list of set phrases makes the teacher complete a phrase rather than a sentence.
PROMPTS = (
    "Common phrases: hot dog, tax return, give up, paper tiger, not bad, fire drill,",
    "Tags: pet food, sunset cruise, Tom Hanks, job fair,",
)
LEADERS, FOLLOWERS, FOLLOWERS_KEPT = 22_000, 50_000, 120
BATCH = 256


class Teacher:
    def __init__(self, shares: dict[str, float]) -> None:
        self.tokeniser = AutoTokenizer.from_pretrained(TEACHER)
        self.model = AutoModelForCausalLM.from_pretrained(TEACHER, dtype=torch.bfloat16).eval()
        self.words = list(shares)[:FOLLOWERS]
        self.shares = torch.tensor([shares[word] for word in self.words])
        tokens, self.token_places = torch.tensor([self.encode(word)[0] for word in self.words]).unique(return_inverse=True)
        self.head = self.model.lm_head.weight[tokens].T.contiguous()
        # Words that start with one token divide its chance by how common they are.
        self.portions = self.shares / torch.zeros(len(tokens)).index_add(0, self.token_places, self.shares)[self.token_places]
        self.prompted = [self.model.model(torch.tensor([self.tokeniser.encode(text)])).past_key_values for text in PROMPTS]

    def encode(self, word: str) -> list[int]:
        return self.tokeniser.encode(f" {word.lower()}")

    def chances_after(self, words: list[str]) -> Tensor:
        """By word, the chance of each follower. The words must have equally many tokens."""
        tokens = torch.tensor([self.encode(word) for word in words])
        chances = []
        for prompted in copy.deepcopy(self.prompted):
            prompted.batch_repeat_interleave(len(words))
            states = self.model.model(tokens, past_key_values=prompted).last_hidden_state[:, -1]
            chances.append((states @ self.head).float().softmax(1))
        return torch.stack(chances).mean(0)[:, self.token_places] * self.portions

    def batches(self, words: list[str]) -> list[list[str]]:
        by_size: dict[int, list[str]] = {}
        for word in words:
            by_size.setdefault(len(self.encode(word)), []).append(word)
        return [group[first : first + BATCH] for group in by_size.values() for first in range(0, len(group), BATCH)]


@torch.no_grad()
def main() -> None:
    source, target = map(Path, sys.argv[1:])
    torch.set_num_threads(1)
    teacher = Teacher({word: float(share) for word, share in map(str.split, source.read_text().splitlines())})
    with target.open("w") as out:
        for words in teacher.batches(teacher.words[:LEADERS]):
            chances = teacher.chances_after(words)
            best = (chances * (chances / teacher.shares).log()).nan_to_num().topk(FOLLOWERS_KEPT).indices
            for word, places, values in zip(words, best.tolist(), chances.gather(1, best).tolist()):
                out.writelines(f"{word} {teacher.words[at]}\t{value:.2e}\n" for at, value in zip(places, values))


if __name__ == "__main__":
    main()
