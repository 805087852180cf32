export function gcd(one: bigint, other: bigint): bigint {
  let [larger, smaller] = [one, other];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

export function lcm(one: bigint, other: bigint): bigint {
  return one % other === 0n ? one : (one / gcd(one, other)) * other;
}

export function sum(numbers: readonly bigint[]): bigint {
  return numbers.reduce((total, each) => total + each, 0n);
}

export function heavierFirst(one: { readonly weight: bigint }, other: { readonly weight: bigint }): number {
  return Number(other.weight > one.weight) - Number(other.weight < one.weight);
}
