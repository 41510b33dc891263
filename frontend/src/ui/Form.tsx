import { type ReactNode, useState } from "react";
import { Editable } from "@/access/access";
import { Button } from "./Button";

interface FormProps {
  onSubmit: () => void;
  /** It changes nothing, so a read-only token may use it. */
  reads?: boolean;
  children: ReactNode;
}

export function Form({ onSubmit, reads, children }: FormProps) {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {reads ? children : <Editable>{children}</Editable>}
    </form>
  );
}

/** A form's last line: its main button, after any others. */
export function Submit({ label, busy, children }: { label: string; busy: boolean; children?: ReactNode }) {
  return (
    <div className="row end">
      {children}
      <Button look="primary" type="submit" disabled={busy}>
        {busy && <span className="busy-dot" />}
        {label}
      </Button>
    </div>
  );
}

/** A form's values, and `bind(name)`, which ties a field to one of them. */
export function useFields<Values extends object>(initial: Values) {
  const [values, setValues] = useState(initial);
  const change = (changes: Partial<Values>) => setValues((old) => ({ ...old, ...changes }));
  const bind = <Name extends keyof Values>(name: Name) => ({
    value: values[name],
    onChange: (value: Values[Name]) => setValues((old) => ({ ...old, [name]: value })),
  });
  return { values, bind, change };
}
