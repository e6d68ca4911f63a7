export interface NetworkWeights {
  /** By hidden unit: its weight for each input, then its bias. */
  hidden: number[][];
  /** By output: its weight for each hidden unit, then its bias. */
  output: number[][];
}

/** Outputs are summed this many at a time, in local variables. Arrays have as many spare places at their ends. */
const LANES = 4;

/** A dense layer. Inputs that are zero, as many are, cost nothing. */
export class Layer {
  private readonly weights: Float64Array;
  private readonly biases: Float64Array;
  private readonly sums: Float64Array;
  private readonly outputs: Float64Array;
  /** The inputs that are not zero, and where each one's weights start. */
  private readonly values: Float64Array;
  private readonly starts: Int32Array;

  /** `weights` go by input, then by output. No output is less than `floor`. */
  constructor(
    weights: ArrayLike<number>,
    biases: number[],
    private readonly floor: number,
  ) {
    this.weights = new Float64Array(weights.length + LANES);
    this.weights.set(weights);
    this.biases = Float64Array.of(...biases, ...new Float64Array(LANES));
    this.sums = new Float64Array(this.biases.length);
    this.outputs = this.sums.subarray(0, biases.length);
    this.values = new Float64Array(weights.length / biases.length);
    this.starts = new Int32Array(this.values.length);
  }

  /** The result is overwritten by the next call. */
  apply(inputs: Float32Array | Float64Array): Float64Array {
    const { weights, biases, sums, outputs, values, starts, floor } = this;
    let count = 0;
    for (let input = 0; input < values.length; input++) {
      if (inputs[input] === 0) continue;
      values[count] = inputs[input];
      starts[count++] = input * outputs.length;
    }
    for (let first = 0; first < outputs.length; first += LANES) {
      let a = biases[first];
      let b = biases[first + 1];
      let c = biases[first + 2];
      let d = biases[first + 3];
      for (let i = 0; i < count; i++) {
        const value = values[i];
        const at = starts[i] + first;
        a += value * weights[at];
        b += value * weights[at + 1];
        c += value * weights[at + 2];
        d += value * weights[at + 3];
      }
      sums[first] = Math.max(a, floor);
      sums[first + 1] = Math.max(b, floor);
      sums[first + 2] = Math.max(c, floor);
      sums[first + 3] = Math.max(d, floor);
    }
    return outputs;
  }
}

function layerOf(units: number[][], floor: number): Layer {
  const byInput = units[0].map((_, input) => units.map((unit) => unit[input]));
  return new Layer(byInput.slice(0, -1).flat(), byInput[byInput.length - 1], floor);
}

/** One rectified hidden layer. Too small, and called too often, to be worth a tensor library's overhead. */
export class Network {
  private readonly hidden: Layer;
  private readonly output: Layer;

  constructor({ hidden, output }: NetworkWeights) {
    this.hidden = layerOf(hidden, 0);
    this.output = layerOf(output, -Infinity);
  }

  /** The result is overwritten by the next call. */
  run(inputs: Float32Array): Float64Array {
    return this.output.apply(this.hidden.apply(inputs));
  }
}
