import { describeTime } from "../ui/stopwatch.ts";

/** A finishing time in tenths, or as much more finely as it takes to tell it from the `others`. */
export function describeFinish(time: number, others: (number | null)[]): string {
  const looksTiedIn = (unit: number) =>
    others.some((other) => other !== null && other !== time && Math.floor(other / unit) === Math.floor(time / unit));
  return describeTime(time, looksTiedIn(10) ? 3 : looksTiedIn(100) ? 2 : 1);
}
