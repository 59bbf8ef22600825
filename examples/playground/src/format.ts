export const percent: (share: number) => string = new Intl.NumberFormat("en", {
  style: "percent",
  maximumFractionDigits: 1,
}).format;

export const count: (value: number) => string = new Intl.NumberFormat("en").format;

export const shortCount: (value: number) => string = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

export const signed: (value: number) => string = new Intl.NumberFormat("en", {
  signDisplay: "exceptZero",
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
}).format;
