package dev.armature.files.internal.terraform;

import dev.armature.core.internal.rules.Rule;
import dev.armature.files.internal.tree.Element;

/**
 * A warning about what Terraform would do with a plan.
 *
 * @param entry the resource's entry in the plan
 * @param address Terraform's address of the resource or the attribute
 */
public record PlanHazard(Rule rule, Element entry, String address, String message) {}
