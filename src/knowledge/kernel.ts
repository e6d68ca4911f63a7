export const KERNEL_PACK = 'packs/kernel.bin';

/** A place in the kernel's memory. */
export type Address = number;

type Routine =
  | ('locate' | 'sum' | 'compare' | 'tabulate' | 'project' | 'sumBags' | 'spread')
  | ('costLetters' | 'scan')
  | ('greatest' | 'logSum' | 'blend' | 'shift' | 'addBytes');
type Routines = Record<Routine, (...addressesAndNumbers: number[]) => number>;
type Numbers = Uint8Array | Int8Array | Uint16Array | Int32Array | Float32Array | Float64Array;

const PAGE_BYTES = 65_536;
/** The routines read and write whole cache lines. */
const LINE_BYTES = 64;
const SPARE_PAGES = 16;

/** The solver's inner loops, from assembly/, and their memory: first what is kept for good, then working space. */
export class Kernel {
  /** Views of the whole memory. Reserving more of it replaces them. */
  bytes = new Uint8Array();
  ints = new Int32Array();
  floats = new Float32Array();
  doubles = new Float64Array();
  private kept: Address;
  private free: Address;

  private constructor(
    readonly run: Routines,
    private readonly memory: WebAssembly.Memory,
  ) {
    // The pages that it starts with are its own.
    this.kept = this.free = memory.buffer.byteLength;
  }

  static async open(binary: Uint8Array): Promise<Kernel> {
    const { exports } = (await WebAssembly.instantiate(binary as BufferSource)).instance;
    return new Kernel(exports as Routines, exports.memory as WebAssembly.Memory);
  }

  /** Gives up the working space. Every task begins with this. */
  clear(): void {
    this.free = this.kept;
  }

  reserve(bytes: number): Address {
    const address = this.free;
    this.free += Math.ceil(bytes / LINE_BYTES) * LINE_BYTES;
    if (this.free >= this.bytes.length) this.grow();
    return address;
  }

  put(numbers: Numbers): Address {
    const address = this.reserve(numbers.byteLength);
    if (numbers instanceof Float32Array) this.floats.set(numbers, address / 4);
    else this.bytes.set(new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength), address);
    return address;
  }

  /** Stores some numbers, or reserves so many bytes, for good. It gives up the working space. */
  keep(content: Numbers | number): Address {
    this.clear();
    const address = typeof content === 'number' ? this.reserve(content) : this.put(content);
    this.kept = this.free;
    return address;
  }

  /** A view, which holds until more memory is reserved. */
  floatsAt(address: Address, count: number): Float32Array {
    return this.floats.subarray(address / 4, address / 4 + count);
  }

  private grow(): void {
    const { memory } = this;
    memory.grow(Math.ceil((this.free - memory.buffer.byteLength) / PAGE_BYTES) + SPARE_PAGES);
    const buffer = memory.buffer as ArrayBuffer;
    this.bytes = new Uint8Array(buffer);
    this.ints = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
    this.doubles = new Float64Array(buffer);
  }
}
