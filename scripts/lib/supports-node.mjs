/**
 * Whether a version is in a range such as `^20.19.0 || >=22.12.0`. This runs before semver could be installed.
 * @param {string} range
 * @param {string} version
 */
export function supportsNode(range, version) {
  const [major, minor] = version.split('.').map(Number);
  return [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, operator, leastMajor, leastMinor]) =>
    major === Number(leastMajor)
      ? minor >= Number(leastMinor)
      : operator === '>=' && major > Number(leastMajor),
  );
}
