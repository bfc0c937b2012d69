export function must(holds, rule) {
  if (!holds) throw new Error(`Broken rule: ${rule}`);
}
