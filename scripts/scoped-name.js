/**
 * The name that a CSS module's class has in the page, which tests can rely on: `.score` of scores.module.css is
 * `scores_score`, and its `.root` is `scores`. Games have files of the same names, so there the folder comes first.
 * @type {(name: string, path: string) => string}
 */
export function scopedName(name, path) {
  const [, folder, file] = /(?:web\/games\/(?:.*\/)?([\w-]+)\/)?([\w-]+)\.module\.css/.exec(path) ?? [];
  const owner = folder ? `${folder}-${file}` : file;
  return name === "root" ? owner : `${owner}_${name}`;
}
