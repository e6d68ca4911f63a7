export async function buildWordNetPack(): Promise<void> {}
