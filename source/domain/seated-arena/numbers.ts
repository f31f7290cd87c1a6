export const MOST_ITEMS = 20;
