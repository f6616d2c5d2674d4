package dev.armature.batch.v20240701.internal;

import static dev.armature.core.internal.rules.Rule.error;
import static dev.armature.core.internal.rules.Rule.warning;
import static dev.armature.core.internal.rules.Text.isSet;
import static dev.armature.core.internal.rules.Text.quote;

import dev.armature.batch.v20240701.inputs.ApplicationPackageReferenceArgs;
import dev.armature.batch.v20240701.inputs.CertificateReferenceArgs;
import dev.armature.core.internal.rules.IdFormat;
import dev.armature.core.internal.rules.Rule;
import dev.armature.core.internal.rules.Site;
import java.util.List;

/** What a pool takes from its Batch account: application packages, licences and certificates. */
final class PackageRules {
    private static final Rule PACKAGE_COUNT = error("application-package-count");
    private static final Rule PACKAGE_ID = warning("application-package-id-format");
    private static final Rule PACKAGE_ACCOUNT = error("application-package-same-account");
    private static final Rule PACKAGE_VERSION =
            warning("application-package-no-version").notInPatches();
    private static final Rule LICENSES_USED = warning("application-licenses-used");
    private static final Rule CERTIFICATES_DEPRECATED = warning("certificates-deprecated");
    private static final Rule CERTIFICATE_ACCOUNT = error("certificate-same-account");
    private static final Rule STORE_ON_LINUX = warning("certificate-store-on-linux");

    private static final IdFormat ACCOUNT = new IdFormat("a Batch account", "Microsoft.Batch/batchAccounts/{account}");
    private static final IdFormat APPLICATION =
            new IdFormat("an application", "Microsoft.Batch/batchAccounts/{account}/applications/{name}");
    private static final IdFormat PACKAGE =
            new IdFormat("a package", "Microsoft.Batch/batchAccounts/{account}/applications/{name}/versions/{version}");

    private PackageRules() {}

    static void check(Site at, PoolBody pool) {
        packages(at.field("applicationPackages"), pool.packages());
        if (!pool.licenses().isEmpty()) {
            at.field("applicationLicenses")
                    .report(
                            LICENSES_USED,
                            "Batch is dropping these, and refuses any that it no longer offers. Remove them.");
        }
        if (!pool.certificates().isEmpty()) {
            at.field("certificates")
                    .report(CERTIFICATES_DEPRECATED, "Batch is retiring certificates. Use the Key Vault VM extension.");
        }
        for (int i = 0; i < pool.certificates().size(); i++) {
            certificate(at.field("certificates").item(i), pool.certificates().get(i), pool.os());
        }
    }

    private static void packages(Site at, List<ApplicationPackageReferenceArgs> packages) {
        at.atMost(PACKAGE_COUNT, packages.size(), 10, "application packages");
        for (int i = 0; i < packages.size(); i++) {
            ApplicationPackageReferenceArgs reference = packages.get(i);
            if (PACKAGE.matches(reference.id())) {
                continue;
            }
            at.item(i).field("id").id(PACKAGE_ID, reference.id(), APPLICATION);
            if (!isSet(reference.version())) {
                at.item(i)
                        .field("version")
                        .report(
                                PACKAGE_VERSION,
                                "This fails unless the application has a default version. Set one here.");
            }
        }
    }

    private static void certificate(Site at, CertificateReferenceArgs certificate, Os os) {
        String id = certificate.id();
        if (!ACCOUNT.starts(id) || id.indexOf('-', id.lastIndexOf('/', id.length() - 2)) < 0) {
            at.field("id")
                    .report(
                            CERTIFICATE_ACCOUNT,
                            quote(id) + " is not the id of a certificate. Use " + ACCOUNT
                                    + "/certificates/{algorithm}-{thumbprint}.");
        }
        if (os == Os.LINUX && (certificate.storeLocation().isPresent() || isSet(certificate.storeName()))) {
            at.report(STORE_ON_LINUX, "Only Windows has certificate stores. Remove storeLocation and storeName.");
        }
    }

    /** Apart from the rest, because a patch learns its account only when its request is made. */
    static void sameAccount(Site at, PoolBody pool, String group, String account) {
        for (int i = 0; i < pool.packages().size(); i++) {
            Site id = at.field("applicationPackages").item(i).field("id");
            inAccount(PACKAGE_ACCOUNT, id, pool.packages().get(i).id(), group, account);
        }
        for (int i = 0; i < pool.certificates().size(); i++) {
            Site id = at.field("certificates").item(i).field("id");
            inAccount(CERTIFICATE_ACCOUNT, id, pool.certificates().get(i).id(), group, account);
        }
    }

    private static void inAccount(Rule rule, Site at, String id, String group, String account) {
        if (ACCOUNT.starts(id) && (at.isInOtherSubscription(id) || !IdFormat.isUnder(id, group, account))) {
            at.report(rule, quote(id) + " is in another Batch account. Use one from the pool's own.");
        }
    }
}
