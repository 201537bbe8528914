import type { ComponentProps, ReactElement } from "react";
import styles from "./Button.module.css";
import { classes } from "./classes";
import { Icon } from "./Icon";
import type { IconName } from "./Icon";
import { Link } from "./Link";

interface Look {
  tone?: "primary" | "plain" | "quiet" | "danger";
  large?: boolean;
  /** With no children it stands alone, and the control needs an `aria-label`. */
  icon?: IconName;
}

/** For the rare element that must look like a button without being one of these two. */
export function buttonClasses({ tone = "plain", large }: Look, iconOnly = false): string {
  return classes(styles.button, styles[tone], large && styles.large, iconOnly && styles.iconOnly);
}

export function Button(props: Look & ComponentProps<"button">): ReactElement {
  const { tone, large, icon, className, children, ...rest } = props;
  return (
    <button
      type="button"
      title={children ? undefined : rest["aria-label"]}
      {...rest}
      className={classes(buttonClasses({ tone, large }, !children), className)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton(props: Look & ComponentProps<typeof Link>): ReactElement {
  const { tone, large, icon, className, children, ...rest } = props;
  return (
    <Link
      title={children ? undefined : rest["aria-label"]}
      {...rest}
      className={classes(buttonClasses({ tone, large }, !children), className)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
