export function folded(text: string): string {
  return text.trim().normalize("NFKC").toLowerCase();
}

/** The items whose folded text holds the query; those that start with it come first. */
export function matching<T>(items: T[], query: string, foldedText: (item: T) => string): T[] {
  const wanted = folded(query);
  const starting: T[] = [];
  const holding: T[] = [];
  for (const item of items) {
    const place = foldedText(item).indexOf(wanted);
    if (place >= 0) (place === 0 ? starting : holding).push(item);
  }
  return starting.concat(holding);
}

export function remainderNote(found: number, limit: number): string {
  if (found === 0) return "Nothing matches.";
  return found > limit ? `${limit} of ${found.toLocaleString("en")} shown. Type to search.` : "";
}
