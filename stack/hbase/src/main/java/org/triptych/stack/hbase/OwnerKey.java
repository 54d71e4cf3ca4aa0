package org.triptych.stack.hbase;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.ECGenParameterSpec;
import java.time.Instant;
import java.util.Date;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralName;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.io.pem.PemObject;
import org.bouncycastle.util.io.pem.PemWriter;

/**
 * One key with its self-signed certificate, which servers and clients both present and which is all
 * that they trust. The file's permissions guard it, so there is no password that could leak.
 */
final class OwnerKey {
  // The key lasts until the next start, however long that takes and whatever the clock does.
  private static final Instant VALID_FROM = Instant.EPOCH;
  private static final Instant VALID_UNTIL = Instant.parse("9999-12-31T23:59:59Z");

  private OwnerKey() {}

  /** Replaces the file by a new key and certificate in PEM form, which only this user can read. */
  static void write(Path file)
      throws IOException, GeneralSecurityException, OperatorCreationException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256r1"));
    KeyPair pair = generator.generateKeyPair();
    // A temporary file is its owner's alone from the start.
    Path fresh = Files.createTempFile(file.getParent(), ".key", "");
    try (PemWriter out = new PemWriter(Files.newBufferedWriter(fresh))) {
      out.writeObject(new PemObject("PRIVATE KEY", pair.getPrivate().getEncoded()));
      out.writeObject(new PemObject("CERTIFICATE", certificate(pair)));
    }
    Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private static byte[] certificate(KeyPair pair) throws IOException, OperatorCreationException {
    X500Name name = new X500Name("CN=localhost");
    GeneralName[] loopback = {
      new GeneralName(GeneralName.dNSName, "localhost"),
      new GeneralName(GeneralName.iPAddress, "127.0.0.1")
    };
    return new JcaX509v3CertificateBuilder(
            name,
            BigInteger.ONE,
            Date.from(VALID_FROM),
            Date.from(VALID_UNTIL),
            name,
            pair.getPublic())
        .addExtension(Extension.subjectAlternativeName, false, new GeneralNames(loopback))
        .build(new JcaContentSignerBuilder("SHA256withECDSA").build(pair.getPrivate()))
        .getEncoded();
  }
}
