// Installs the dependencies when they are missing or older than the lock file. Plain JavaScript, because
// it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readPackages = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
const installed = readPackages('node_modules/.package-lock.json');
const stale = Object.entries(readPackages('package-lock.json')).some(
  ([path, wanted]) => path !== '' && !wanted.optional && installed[path]?.version !== wanted.version,
);
// npm's output goes to standard error, which keeps `npm run cli` fit for pipes.
// The last two flags undo settings inherited from `npm install --global` and `npm pack --dry-run`.
const command = 'npm ci --include=dev --ignore-scripts --global=false --dry-run=false';
if (stale) execSync(command, { stdio: ['ignore', 2, 2] });
