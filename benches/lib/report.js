// The benchmark's results as Markdown. Each part returns `{ goals, tables }`, made with these.

export const ms = (time) => `${time >= 100 ? Math.round(time) : Number(time.toPrecision(2))} ms`;
export const task = (time) => (time === 0 ? "under 50 ms" : ms(time));
export const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
export const times = (factor) => `${factor.toFixed(factor < 10 ? 1 : 0)}×`;
export const named = ({ kind, side }) => `${kind} ${side}²`;

export const percentile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1];
export const worst = (some, measure) => Math.max(...some.map(measure));

const ratio = ({ ours, theirs }) => theirs / ours;
export const race = (pair) => `${times(ratio(pair))} (${ms(pair.ours)} against ${ms(pair.theirs)})`;

/** A goal that the closest of some races must reach. */
export function faster(what, pairs, factor) {
  const [pair] = pairs.toSorted((a, b) => ratio(a) - ratio(b));
  return [what, factor === 1 ? "no slower" : `${factor}× faster`, race(pair), ratio(pair) >= factor];
}

export function within(what, value, limit, show) {
  return [what, show(limit), Number.isNaN(value) ? "not measured" : show(value), value <= limit];
}

export function printReport(parts) {
  const goals = parts.flatMap((part) => part.goals).map((row) => row.with(3, row[3] ? "yes" : "**no**"));
  const tables = [[["What", "Goal", "Measured", "Met"], ...goals], ...parts.flatMap((part) => part.tables)];
  for (const [head, ...rows] of tables) {
    for (const cells of [head, head.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
    console.log();
  }
}
