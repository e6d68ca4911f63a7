export function copyOcrFiles(): void {}
