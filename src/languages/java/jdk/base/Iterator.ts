import { declare, JavaObject } from "../../core";
import { noSuchElement, UnsupportedOperationException } from "./exceptions";
import type { Consumer } from "./functions";

export abstract class JavaIterator<E> extends JavaObject {
  static override java = declare(
    this,
    `interface java.util.Iterator<E>
      boolean hasNext()
      E next()
      default void remove()
      default void forEachRemaining(Consumer<? super E> action)`,
  );
  abstract hasNext(): boolean;
  abstract next(): E;

  remove(): void {
    throw new UnsupportedOperationException("remove");
  }

  forEachRemaining(action: Consumer<E>): void {
    while (this.hasNext()) action.accept(this.next());
  }
}

export abstract class ListIterator<E> extends JavaIterator<E> {
  static override java = declare(
    this,
    `interface java.util.ListIterator<E> extends Iterator<E>
      boolean hasPrevious()
      E previous()
      int nextIndex()
      int previousIndex()
      void set(E element)
      void add(E element)`,
  );
  abstract hasPrevious(): boolean;
  abstract previous(): E;
  abstract nextIndex(): number;
  abstract previousIndex(): number;
  abstract set(element: E): void;
  abstract add(element: E): void;
}

export abstract class Enumeration<E> extends JavaObject {
  static override java = declare(
    this,
    `interface java.util.Enumeration<E>
      boolean hasMoreElements()
      E nextElement()`,
  );
  abstract hasMoreElements(): boolean;
  abstract nextElement(): E;
}

export class IteratorEnumeration<E> extends Enumeration<E> {
  constructor(private readonly source: JavaIterator<E>) {
    super();
  }

  hasMoreElements(): boolean {
    return this.source.hasNext();
  }

  nextElement(): E {
    return this.source.next();
  }
}

export class MappedIterator<From, To> extends JavaIterator<To> {
  constructor(
    private readonly source: JavaIterator<From>,
    private readonly convert: (element: From) => To,
  ) {
    super();
  }

  hasNext(): boolean {
    return this.source.hasNext();
  }

  next(): To {
    return this.convert(this.source.next());
  }

  override remove(): void {
    this.source.remove();
  }
}

/** Java's view of a JavaScript iterable. */
export class IteratorOver<E> extends JavaIterator<E> {
  private readonly source: Iterator<E>;
  private ahead: IteratorResult<E> | null = null;

  constructor(elements: Iterable<E>) {
    super();
    this.source = elements[Symbol.iterator]();
  }

  hasNext(): boolean {
    return !(this.ahead ??= this.source.next()).done;
  }

  next(): E {
    if (!this.hasNext()) noSuchElement();
    const { value } = this.ahead!;
    this.ahead = null;
    return value;
  }
}

export interface Elements<E> {
  iterator(): JavaIterator<E>;
}

/** A generator would cost more than most loops' bodies. */
class Each<E> implements IterableIterator<E> {
  private source: JavaIterator<E> | null = null;

  constructor(private readonly elements: Elements<E>) {}

  [Symbol.iterator](): this {
    return this;
  }

  next(): IteratorResult<E> {
    const source = (this.source ??= this.elements.iterator());
    const done = !source.hasNext();
    return { done, value: done ? undefined : source.next() } as IteratorResult<E>;
  }
}

/** JavaScript's view of a Java iterable, which is asked for its iterator only when an element is wanted. */
export function each<E>(elements: Elements<E>): IterableIterator<E> {
  return new Each(elements);
}
