export const resultsService = {};
