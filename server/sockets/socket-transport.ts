import type { Transport } from '../delivery/feed.js';
import { type Encoded, encodeAnswer } from '../delivery/frames.js';

const MEASURE_EVERY_MS = 2000;

/** What is the same for a socket however it came: answers, and the measure of its round trip. */
export abstract class SocketTransport implements Transport {
  /** Waits, for the rest of this turn, to leave in one write with an answer. */
  private held: Encoded | undefined;
  private pingedAt = Number.NEGATIVE_INFINITY;
  protected awaitsPong = false;
  roundTripMs = 0;

  abstract drop(): void;
  abstract dismiss(): void;
  protected abstract write(message: Encoded, before: Encoded | undefined): void;
  protected abstract sendPing(): void;

  send(message: Encoded): void {
    const { held } = this;
    this.held = undefined;
    this.write(message, held);
  }

  sendWithAnswer(message: Encoded): void {
    SocketTransport.release(this);
    this.held = message;
    process.nextTick(SocketTransport.release, this);
  }

  answer(id: number, answer: object): void {
    this.send(encodeAnswer(id, answer));
  }

  /** Any stock client answers this ping. One that answers late only uses up its allowance. */
  measureRoundTrip(): void {
    if (performance.now() - this.pingedAt >= MEASURE_EVERY_MS) this.ping();
  }

  protected ping(): void {
    if (this.awaitsPong) return;
    this.pingedAt = performance.now();
    this.awaitsPong = true;
    this.sendPing();
  }

  protected notePong(): void {
    if (this.awaitsPong) this.roundTripMs = performance.now() - this.pingedAt;
    this.awaitsPong = false;
  }

  private static release(transport: SocketTransport): void {
    const { held } = transport;
    transport.held = undefined;
    if (held) transport.send(held);
  }
}

export function framesOf(message: Encoded, before: Encoded | undefined): Buffer {
  return before ? Buffer.concat([before.frame, message.frame]) : message.frame;
}
