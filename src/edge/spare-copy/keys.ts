// The worker encrypts a copy before its object sees it. Neither the object's name nor its bytes lead back to the key.

const NONCE_BYTES = 12;

/** The name of the secret's Durable Object, and its AES-GCM key. */
export async function keysFrom(secret: string): Promise<{ name: string; key: CryptoKey }> {
  const source = await crypto.subtle.importKey("raw", new TextEncoder().encode(secret), "HKDF", false, [
    "deriveBits",
    "deriveKey",
  ]);
  const hkdf = (purpose: string) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: new Uint8Array(),
    info: new TextEncoder().encode(purpose),
  });
  const [name, key] = await Promise.all([
    crypto.subtle.deriveBits(hkdf("name"), source, 256),
    crypto.subtle.deriveKey(hkdf("key"), source, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"]),
  ]);
  return { name: new Uint32Array(name).join("-"), key };
}

export interface Encrypted {
  nonce: Uint8Array;
  bytes: ArrayBuffer;
}

export async function encrypt(key: CryptoKey, plain: ArrayBuffer): Promise<Encrypted> {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  return { nonce, bytes: await crypto.subtle.encrypt({ name: "AES-GCM", iv: nonce }, key, plain) };
}

export function decrypt(key: CryptoKey, { nonce, bytes }: Encrypted): Promise<ArrayBuffer> {
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: nonce }, key, bytes);
}
