export const MINED: string = ``;
