import { monitorEventLoopDelay } from 'node:perf_hooks';
import { AggregatorRegistry, Counter, exponentialBuckets, Gauge, Histogram, Registry } from 'prom-client';

/** From half a millisecond to 8 seconds. */
const SECONDS = exponentialBuckets(0.0005, 2, 15);
const LOOP_SAMPLE_MS = 100;

/** In a registry of its own, so that an embedding app's metrics are left alone. */
export class Metrics {
  readonly registry = new Registry();
  readonly commitSeconds = this.histogram(
    'duelhall_commit_seconds',
    'From asking the store to append until it has.',
  );
  readonly deliverySeconds = this.histogram(
    'duelhall_delivery_lag_seconds',
    "From an event's time until it is written to this server's last socket in the room.",
  );
  readonly refusals = new Counter({
    name: 'duelhall_refusals_total',
    help: 'Requests refused, by error code.',
    labelNames: ['code'],
    registers: [this.registry],
  });
  private readonly loop = monitorEventLoopDelay({ resolution: LOOP_SAMPLE_MS });

  /** A worker gives a way to read the sum of all the workers' metrics. */
  constructor(private readonly readAll?: () => Promise<string>) {
    if (readAll) {
      // Making one has this process answer the primary.
      new AggregatorRegistry();
      AggregatorRegistry.setRegistries(this.registry);
    }
    this.loop.enable();
    this.gauge(
      'duelhall_event_loop_lag_seconds',
      'The 99th percentile since the last scrape.',
      () => {
        // Each sample includes the wait between samples.
        const seconds = Math.max(0, this.loop.percentile(99) / 1e9 - LOOP_SAMPLE_MS / 1000);
        this.loop.reset();
        return seconds;
      },
      'max',
    );
    this.gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  }

  gauge(name: string, help: string, read: () => number, aggregator: 'sum' | 'max' = 'sum'): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      aggregator,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }

  read(): Promise<string> {
    return this.readAll?.() ?? this.registry.metrics();
  }

  close(): void {
    this.loop.disable();
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ name, help, buckets: SECONDS, registers: [this.registry] });
  }
}
