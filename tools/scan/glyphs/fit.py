"""The gradient loop for train.ts. Usage: fit.py EXAMPLES WEIGHTS EPOCHS CLASSES..."""

import base64
import json
import sys

import numpy as np
import torch
from torch import nn

SIDE = 32
BATCH = 128
HELD_OUT = 4000
# Kernel, stride and channels of each layer. The last one covers all that is left of the patch.
LAYERS = [(5, 2, 16), (3, 2, 32), (3, 1, 32), (3, 2, 56), (4, 1, 96)]


def build(outputs):
    modules, channels = [], 1
    for kernel, stride, width in LAYERS:
        padding = kernel // 2 if kernel % 2 else 0
        modules += [nn.Conv2d(channels, width, kernel, stride, padding, bias=False), nn.BatchNorm2d(width), nn.ReLU()]
        channels = width
    return nn.Sequential(*modules, nn.Conv2d(channels, outputs, 1)).to(memory_format=torch.channels_last)


def predict(network, records, heads):
    patches = records[:, : SIDE * SIDE].float().div(255).view(-1, 1, SIDE, SIDE)
    return zip(network(patches).flatten(1).split(heads, 1), records[:, SIDE * SIDE :].long().T)


def export(conv):
    """Eight-bit weights with a scale per output, ordered by row, column, input and output."""
    weights = conv.weight.detach().permute(2, 3, 1, 0)
    scales = weights.abs().amax((0, 1, 2)) / 127
    packed = (weights / scales).round().to(torch.int8).contiguous().numpy().tobytes()
    return {
        "kernel": conv.kernel_size[0],
        "stride": conv.stride[0],
        "padding": conv.padding[0],
        "scales": [float(f"{scale:.4g}") for scale in scales.tolist()],
        "biases": [round(bias, 4) for bias in conv.bias.tolist()],
        "weights": base64.b64encode(packed).decode(),
    }


def main(examples, destination, epochs, *classes):
    torch.manual_seed(1)
    torch.set_num_threads(1)
    heads = [int(count) for count in classes]
    records = torch.from_numpy(np.fromfile(examples, np.uint8)).view(-1, SIDE * SIDE + len(heads))
    held_out, training = records[:HELD_OUT], records[HELD_OUT:]
    steps = len(training) // BATCH
    network = build(sum(heads))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps * int(epochs), pct_start=0.15)
    for epoch in range(int(epochs)):
        network.train()
        for batch in torch.randperm(len(training))[: steps * BATCH].view(steps, BATCH):
            loss = sum(nn.functional.cross_entropy(*pair) for pair in predict(network, training[batch], heads))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            right = [(scores.argmax(1) == truth).float().mean() for scores, truth in predict(network, held_out, heads)]
        print(f"{examples}, epoch {epoch + 1}:", *(f"{share:.2%}" for share in right), flush=True)
    fused = [nn.utils.fuse_conv_bn_eval(network[3 * i], network[3 * i + 1]) for i in range(len(LAYERS))]
    with open(destination, "w") as file:
        json.dump([export(conv) for conv in [*fused, network[-1]]], file, separators=(",", ":"))


main(*sys.argv[1:])
