<?xml version="1.0" encoding="UTF-8"?>
<!-- The styles of a letter in Word, after letter.typ. Lengths are in twentieths of a point, and sizes in half points. -->
<parts xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:styles>
  <w:docDefaults>
    <w:rPrDefault><w:rPr><w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:cs="Times New Roman"/><w:sz w:val="22"/><w:szCs w:val="22"/><w:lang w:val="en-US"/></w:rPr></w:rPrDefault>
    <w:pPrDefault><w:pPr><w:spacing w:after="0" w:line="240" w:lineRule="auto"/></w:pPr></w:pPrDefault>
  </w:docDefaults>
  <w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>
  <w:style w:type="character" w:default="1" w:styleId="DefaultParagraphFont"><w:name w:val="Default Paragraph Font"/><w:semiHidden/></w:style>
  <w:style w:type="character" w:styleId="Strong"><w:name w:val="Strong"/><w:qFormat/><w:rPr><w:b/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="BodyText"><w:name w:val="Body Text"/><w:basedOn w:val="Normal"/><w:qFormat/>
    <w:pPr><w:spacing w:after="120" w:line="252" w:lineRule="auto"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:spacing w:after="100"/></w:pPr><w:rPr><w:b/><w:color w:val="1B2F4B"/><w:sz w:val="32"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Normal"/><w:next w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:keepNext/><w:keepLines/><w:spacing w:before="160" w:after="50"/><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/><w:color w:val="1B2F4B"/><w:sz w:val="23"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="ListBullet"><w:name w:val="List Bullet"/><w:basedOn w:val="BodyText"/><w:qFormat/>
    <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:spacing w:after="70"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="Header"><w:name w:val="header"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:tabs><w:tab w:val="right" w:pos="9360"/></w:tabs></w:pPr><w:rPr><w:color w:val="464646"/><w:sz w:val="18"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Footer"><w:name w:val="footer"/><w:basedOn w:val="Header"/>
    <w:pPr><w:pBdr><w:top w:val="single" w:sz="4" w:space="4" w:color="969696"/></w:pBdr></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="LetterheadTown"><w:name w:val="Letterhead Town"/><w:basedOn w:val="Normal"/>
    <w:rPr><w:b/><w:color w:val="1B2F4B"/><w:sz w:val="46"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="LetterheadDepartment"><w:name w:val="Letterhead Department"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:after="40"/></w:pPr><w:rPr><w:color w:val="1B2F4B"/><w:sz w:val="26"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="LetterheadDetails"><w:name w:val="Letterhead Details"/><w:basedOn w:val="Normal"/>
    <w:rPr><w:color w:val="464646"/><w:sz w:val="20"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="InsideAddress"><w:name w:val="Inside Address"/><w:basedOn w:val="Normal"/></w:style>
  <w:style w:type="paragraph" w:styleId="Date"><w:name w:val="Date"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:after="20"/><w:jc w:val="right"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Reference"><w:name w:val="Reference"/><w:basedOn w:val="Date"/><w:rPr><w:b/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Delivery"><w:name w:val="Delivery"/><w:basedOn w:val="Date"/>
    <w:pPr><w:spacing w:after="200"/></w:pPr><w:rPr><w:i/><w:sz w:val="19"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Fact"><w:name w:val="Fact"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="20" w:after="20"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Gap"><w:name w:val="Gap"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:line="120" w:lineRule="exact"/></w:pPr><w:rPr><w:sz w:val="8"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:styleId="Closing"><w:name w:val="Closing"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:keepLines/><w:spacing w:before="160"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="SignatureLine"><w:name w:val="Signature Line"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="0" w:color="000000"/></w:pBdr><w:spacing w:before="600" w:after="50"/><w:ind w:right="5040"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:styleId="Signature"><w:name w:val="Signature"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepLines/><w:spacing w:after="180"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="Copies"><w:name w:val="Copies"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepLines/><w:spacing w:after="180"/><w:ind w:left="432" w:hanging="432"/></w:pPr><w:rPr><w:sz w:val="20"/></w:rPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="ServiceBlank"><w:name w:val="Service Blank"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:keepNext/><w:pBdr><w:bottom w:val="single" w:sz="4" w:space="0" w:color="000000"/></w:pBdr><w:spacing w:before="200"/></w:pPr></w:style>
  <w:style w:type="paragraph" w:customStyle="1" w:styleId="ServiceLabel"><w:name w:val="Service Label"/><w:basedOn w:val="Normal"/>
    <w:pPr><w:spacing w:before="20" w:after="80"/></w:pPr><w:rPr><w:color w:val="464646"/><w:sz w:val="18"/></w:rPr></w:style>
  <w:style w:type="table" w:default="1" w:styleId="TableNormal"><w:name w:val="Normal Table"/><w:semiHidden/>
    <w:tblPr><w:tblInd w:w="0" w:type="dxa"/><w:tblCellMar><w:left w:w="108" w:type="dxa"/><w:right w:w="108" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Layout"><w:name w:val="Layout"/><w:basedOn w:val="TableNormal"/>
    <w:tblPr><w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Letterhead"><w:name w:val="Letterhead"/><w:basedOn w:val="Layout"/>
    <w:tblPr><w:tblBorders><w:bottom w:val="double" w:sz="6" w:space="0" w:color="1B2F4B"/></w:tblBorders></w:tblPr></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Facts"><w:name w:val="Facts"/><w:basedOn w:val="Layout"/>
    <w:tblPr><w:tblBorders><w:top w:val="single" w:sz="4" w:space="0" w:color="969696"/><w:bottom w:val="single" w:sz="4" w:space="0" w:color="969696"/></w:tblBorders></w:tblPr></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="Box"><w:name w:val="Box"/><w:basedOn w:val="TableNormal"/>
    <w:tblPr>
      <w:tblBorders><w:top w:val="single" w:sz="8" w:space="0" w:color="1B2F4B"/><w:left w:val="single" w:sz="8" w:space="0" w:color="1B2F4B"/><w:bottom w:val="single" w:sz="8" w:space="0" w:color="1B2F4B"/><w:right w:val="single" w:sz="8" w:space="0" w:color="1B2F4B"/></w:tblBorders>
      <w:tblCellMar><w:left w:w="240" w:type="dxa"/><w:bottom w:w="40" w:type="dxa"/><w:right w:w="240" w:type="dxa"/></w:tblCellMar>
    </w:tblPr>
    <w:tcPr><w:shd w:val="clear" w:color="auto" w:fill="F6F6F6"/></w:tcPr></w:style>
  <w:style w:type="table" w:customStyle="1" w:styleId="RecordofService"><w:name w:val="Record of Service"/><w:basedOn w:val="TableNormal"/>
    <w:tblPr>
      <w:tblBorders><w:top w:val="single" w:sz="4" w:space="0" w:color="6E6E6E"/><w:left w:val="single" w:sz="4" w:space="0" w:color="6E6E6E"/><w:bottom w:val="single" w:sz="4" w:space="0" w:color="6E6E6E"/><w:right w:val="single" w:sz="4" w:space="0" w:color="6E6E6E"/></w:tblBorders>
      <w:tblCellMar><w:left w:w="180" w:type="dxa"/><w:right w:w="180" w:type="dxa"/></w:tblCellMar>
    </w:tblPr></w:style>
</w:styles>
<w:numbering>
  <w:abstractNum w:abstractNumId="0">
    <w:multiLevelType w:val="singleLevel"/>
    <w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/><w:lvlText w:val="•"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="360" w:hanging="220"/></w:pPr></w:lvl>
  </w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
</w:numbering>
<w:settings>
  <w:zoom w:percent="100"/>
  <w:defaultTabStop w:val="720"/>
  <!-- Without this, Word opens the file in its compatibility mode and shifts tables into the margin. -->
  <w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>
</w:settings>
</parts>
