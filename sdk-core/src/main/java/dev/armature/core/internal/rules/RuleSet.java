package dev.armature.core.internal.rules;

import java.util.List;

/** The rules that one module declares. Each module that has any provides this as a service. */
public interface RuleSet {
    List<Rule> rules();
}
