import type { Puzzle } from '../puzzle/puzzle';

export interface Sample {
  title: string;
  description: string;
  file: File;
  puzzle: Puzzle;
}

async function fetchSampleFile(name: string): Promise<Response> {
  const response = await fetch(`./samples/${name}`);
  if (!response.ok) throw new Error(`${name} could not be fetched.`);
  return response;
}

export async function loadSamples(): Promise<Sample[]> {
  const [{ readPuzzle }, index] = await Promise.all([import('../formats'), fetchSampleFile('index.json')]);
  const listed = (await index.json()) as { file: string; title: string; description: string }[];
  return Promise.all(
    listed.map(async ({ file, title, description }) => {
      const bytes = new Uint8Array(await (await fetchSampleFile(file)).arrayBuffer());
      return { title, description, file: new File([bytes], file), puzzle: readPuzzle(bytes).puzzle };
    }),
  );
}
