import { execSync } from 'node:child_process';

/** Worker threads and child processes run the compiled code, so every test run starts from a fresh build. */
export default function build() {
  execSync('npm run --silent build', { stdio: 'inherit' });
}
