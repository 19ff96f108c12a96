const KATAKANA_OFFSET = 0x60;

/** Normalises text for searching: ignores case and width, and treats katakana as hiragana. */
export function folded(text: string): string {
  const asHiragana = (kana: string) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET);
  return text
    .trim()
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, asHiragana);
}

/** The items whose folded text contains the query; those that start with it come first. */
export function matching<T>(items: T[], query: string, foldedText: (item: T) => string): T[] {
  const wanted = folded(query);
  const starting: T[] = [];
  const containing: T[] = [];
  for (const item of items) {
    const place = foldedText(item).indexOf(wanted);
    if (place >= 0) (place === 0 ? starting : containing).push(item);
  }
  return starting.concat(containing);
}

export function remainderNote(found: number, limit: number): string {
  if (found === 0) return "Nothing matches.";
  return found > limit ? `${limit} of ${found.toLocaleString("en")} shown. Type to search.` : "";
}
