/** Asks the browser not to clear our storage when it tidies up, and says whether it agreed. Some cannot be asked. */
export async function askToKeepStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
