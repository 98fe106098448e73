export interface Hierarchy {
  readonly nodes: number;
}
