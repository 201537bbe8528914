export const spacemaths = {};
