/**
 * `Math.exp` may differ in its last bit from one browser to another, and so might a bot's choice. This uses only
 * arithmetic that every device does alike, and is right to four figures or more.
 */
export function exp(power: number): number {
  const small = Math.max(-40, Math.min(power, 40)) / 256;
  let value = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)));
  for (let squarings = 0; squarings < 8; squarings++) value *= value;
  return value;
}

/** Shares that add up to 1. A value that is `scale` lower gets a share e times smaller. */
export function softmax(values: ArrayLike<number>, scale: number, start = 0, end = values.length): number[] {
  let most = values[start];
  let total = 0;
  for (let index = start + 1; index < end; index++) most = Math.max(most, values[index]);
  const shares: number[] = [];
  for (let index = start; index < end; index++) {
    const share = exp((values[index] - most) / scale);
    shares.push(share);
    total += share;
  }
  for (let index = 0; index < shares.length; index++) shares[index] /= total;
  return shares;
}
