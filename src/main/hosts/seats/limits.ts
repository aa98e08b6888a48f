interface Rate {
  burst: number
  perSecond: number
}

export const SEAT_LIMITS = {
  bodyBytes: 16_384,
  headerBytes: 8192,
  /** For a whole request to arrive. */
  requestMs: 5000,
  /** For a connection on which nothing moves. A stream's beats keep it alive. */
  idleMs: 15_000,
  /** What a stream's reader may fall behind by. */
  unsentBytes: 512_000,
  connections: 512,
  connectionsForADevice: 64,
  /** For each device, with a token or without. */
  connecting: { burst: 200, perSecond: 20 },
  /** For each token. */
  files: { burst: 200, perSecond: 20 },
  verbs: { burst: 60, perSecond: 5 },
}

/** A bucket for each key, which each use draws from and time fills. */
export class Allowance {
  private readonly buckets = new Map<string, { left: number; at: number }>()

  constructor(
    private readonly rate: Rate,
    private readonly now: () => number,
  ) {}

  take(key: string): boolean {
    const left = this.leftFor(key)
    if (left < 1) return false
    if (!this.buckets.has(key)) this.forgetFull()
    this.buckets.set(key, { left: left - 1, at: this.now() })
    return true
  }

  private leftFor(key: string): number {
    const { burst, perSecond } = this.rate
    const bucket = this.buckets.get(key)
    return bucket ? Math.min(burst, bucket.left + ((this.now() - bucket.at) / 1000) * perSecond) : burst
  }

  private forgetFull(): void {
    for (const key of this.buckets.keys()) if (this.leftFor(key) === this.rate.burst) this.buckets.delete(key)
  }
}
