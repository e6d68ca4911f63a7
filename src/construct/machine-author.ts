/** The author of every puzzle that Crosslight makes by itself. */
export const MACHINE_AUTHOR = 'Crosslight (machine-made)';
