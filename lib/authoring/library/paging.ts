export interface Paging {
  /** Counts from 1. */
  page: number;
  pages: number;
}

/** `wanted` comes from an address, so it may be anything. The nearest page that exists is given. */
export function pagingOf(total: number, size: number, wanted: number): Paging {
  const pages = Math.max(1, Math.ceil(total / size));
  return { page: Math.min(pages, Math.max(1, Math.floor(wanted) || 1)), pages };
}
