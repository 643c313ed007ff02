const isChinese = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("zh");

/**
 * The text in the system's language.
 * @param {string} english
 * @param {string} chinese
 */
export function localised(english, chinese) {
  return isChinese ? chinese : english;
}
