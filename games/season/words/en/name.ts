export const seasonTitleWords = { title: 'Season' };
