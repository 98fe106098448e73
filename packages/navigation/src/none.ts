/** In place of the index of a cell, node, polygon, edge or link that there is not. */
export const NONE = -1;
