export async function buildPronunciationPack(): Promise<void> {}
