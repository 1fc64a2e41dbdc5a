/** Hindi and Urdu keyboards have digits of their own. Each run of ten starts at a code point that ends in 0 or 6. */
export function plainNumber(typed: string): string {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String((digit.charCodeAt(0) % 16) - 6))
    .replace(/^0+(?=\d)/, "");
}
