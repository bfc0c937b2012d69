/** Asks the browser not to clear our storage to free space, and returns whether it agreed. */
export async function askToKeepStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
