import{e as i,f as t}from"./chunk-YTMG2MSN.js";var n=8;function b({caption:c,width:o,height:e,left:l,right:d,bottom:g,levels:p,days:m,lines:r}){let v=p.map(({y:a,text:s})=>t`
<path class="grid" d="M${l} ${a}H${d}"/>
<text class="level" x=${l-n} y=${a}>${s}</text>`),u=m.map(({x:a,text:s})=>t`
<path class="grid" d="M${a} ${g}v${n}"/>
<text class="day" x=${a} y=${e}>${s}</text>`),x=r.map(({points:a,x:s,y:$},f)=>t`
<g data-line=${f+1}><polyline points="${a}"/><circle cx=${s} cy=${$} r="4"/></g>`),y=r.map(({name:a,rating:s},$)=>i`
<li>
<svg data-line=${$+1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
<bdi class="name">${a}</bdi> <span class="muted">${s}</span>
</li>`);return i`
<figure class="card chart">
<figcaption class="strong">${c}</figcaption>
<svg viewBox="0 0 ${o} ${e}" role="img" aria-label=${c}>${v}${u}${x}</svg>
<ul>${y}</ul>
</figure>`}export{b as a};
