// What a transport gives when Ferz itself cannot.

/**
 * @param {number} status 0 if Ferz is out of reach.
 * @param {string} message
 * @param {string | null} [hint]
 * @returns {Reply}
 */
export function failure(status, message, hint = null) {
  return { status, text: JSON.stringify({ error: { message, hint, diagnostics: [] } }) };
}
